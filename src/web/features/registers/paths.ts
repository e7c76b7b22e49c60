import type { EntryName } from '../../../contract/registers/replies.js';

type Address = Pick<EntryName, 'register' | 'id'>;

export const entryUrl = ({ register, id }: Address): string => `/api/registers/${register}/${encodeURIComponent(id)}`;
export const entryPath = ({ register, id }: Address): string => `/portal/registers/${register}/${id}`;
