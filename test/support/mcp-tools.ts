/** The tools of a connected MCP client. `call` gives a result's JSON, and throws a tool's refusal. */
export function toolsOf(client) {
  return {
    names: async () => (await client.listTools()).tools.map(({ name }) => name).sort(),
    async call(name, input = {}) {
      const result = await client.callTool({ name, arguments: input }, undefined, { timeout: 170_000 });
      if (result.isError) throw new Error(result.content[0].text);
      return result.structuredContent;
    },
  };
}
