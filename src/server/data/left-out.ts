const VECTORS = 'Search vectors, which the text can rebuild.';
const CREDENTIALS = 'Credentials, which are of no use to the organisation and of some to a thief.';

/**
 * What belongs to an organisation and is not in its export, by table or `table.column`, and why. Every other table
 * with a tenant_id is exported without being named anywhere. The export carries this list.
 */
export const LEFT_OUT: Readonly<Record<string, string>> = {
  tenants: "The organisation's encryption keys and the head of its audit chain.",
  accounts: 'Given as `members`.',
  account_links: CREDENTIALS,
  credentials: CREDENTIALS,
  second_factors: CREDENTIALS,
  sessions: CREDENTIALS,
  idempotency_keys: 'Keyed digests, by which a repeated request is recognised.',
  'api_keys.digest': CREDENTIALS,
  'invitations.digest': CREDENTIALS,
  'files.secret': "The key of a file's stored bytes. The archive has the file itself, at its `path`.",
  'held_answers.saved_key': 'A keyed digest, by which a saved answer is found.',
  'unanswered_questions.wording_key': 'A keyed digest, by which the same question is counted.',
  'unanswered_questions.message_id': 'It serves only to delete the question with its chat.',
  'approved_answers.vector': VECTORS,
  'library_versions.vectors': VECTORS,
  'own_sources.vectors': VECTORS,
};
