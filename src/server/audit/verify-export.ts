import { z } from 'zod';
import { auditEntrySchema, type ChainVerdict, entryPeopleSchema } from '../../contract/audit.js';
import { checkChain } from './check-chain.js';
import { arePeopleSigned, checkpointSchema } from './checkpoint-signature.js';

export const EXPORT_FORMAT = 'clauseway-audit/1';

const headerSchema = z.object({
  format: z.literal(EXPORT_FORMAT),
  tenantId: z.string(),
  publicKey: z.string(),
  checkpoints: z.array(checkpointSchema),
});
const entrySchema = auditEntrySchema.extend({ tenantId: z.string(), at: z.coerce.date(), previousHash: z.string() });

function parseLine<Schema extends z.ZodType>(schema: Schema, line: string): z.output<Schema> | undefined {
  try {
    return schema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

const signedPeopleSchema = entryPeopleSchema.extend({ hash: z.string(), peopleSignature: z.string() });

/** A line may name nobody, as those of 0.1.0 do. One that names someone must carry the server's word for it. */
function hasSoundNames(line: string, publicKey: string): boolean {
  const fields = parseLine(z.looseObject({}), line) ?? {};
  if (!Object.keys(entryPeopleSchema.shape).some((name) => name in fields)) return true;
  const people = signedPeopleSchema.safeParse(fields).data;
  return people !== undefined && arePeopleSigned(publicKey, people);
}

/** Without `trustedKey` the export's own key is used, which proves nothing unless the reader knows that key. */
export async function verifyExport(
  text: string,
  trustedKey?: string,
): Promise<ChainVerdict & { tenantId: string; publicKey: string }> {
  const [first = '', ...lines] = text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  const header = parseLine(headerSchema, first);
  if (!header) throw new Error('This is not an export of the audit log: its first line is not the header.');
  const { tenantId, publicKey = '' } = { ...header, publicKey: trustedKey ?? header.publicKey };

  const { head, ...verdict } = await checkChain({
    ...header,
    publicKey,
    entries: lines.map((line) => parseLine(entrySchema, line)),
  });
  const misnamed = verdict.fault ? -1 : lines.findIndex((line) => !hasSoundNames(line, publicKey));
  if (misnamed >= 0) {
    const firstBad = head.sequence - lines.length + misnamed + 1;
    return { ...verdict, verified: misnamed, fault: 'altered', firstBad, tenantId, publicKey };
  }
  // An export is signed to its end, so anything after the last checkpoint was added, or its checkpoint removed.
  const unsigned = !verdict.fault && (verdict.signedUpTo < head.sequence || head.sequence === 0);
  return { ...verdict, ...(unsigned && { fault: 'signature', firstBad: verdict.signedUpTo + 1 }), tenantId, publicKey };
}
