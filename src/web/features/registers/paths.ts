import type { EntryName } from '../../../contract/registers/replies.js';

type Address = Pick<EntryName, 'register' | 'id'>;

export const entryUrl = ({ register, id }: Address) => `/api/registers/${register}/${encodeURIComponent(id)}` as const;
export const entryPath = ({ register, id }: Address): string => `/portal/registers/${register}/${id}`;
