export const SAMPLE_SOURCE = [
  'id;title;text',
  'LH-1;Lamp inspection;The keeper shall inspect the lighthouse lamp every 9 days and sign the lamp log.',
  'LH-2;Fog horn;The fog horn shall be tested before each winter season.',
].join('\n');

export function uploadSource(client, content = SAMPLE_SOURCE, name = 'Harbour Code') {
  const form = new FormData();
  form.set('file', new Blob([content]), 'code.csv');
  form.set('name', name);
  return client.post('/api/sources', form);
}
