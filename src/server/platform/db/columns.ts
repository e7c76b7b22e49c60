import { customType, timestamp, uuid } from 'drizzle-orm/pg-core';

declare const plaintext: unique symbol;

/** The ciphertext of a `Value`. Only `seal` makes one, so plain text cannot be stored by mistake. */
export type Sealed<Value> = Uint8Array & { readonly [plaintext]: Value };

export const bytes = customType<{ data: Uint8Array }>({ dataType: () => 'bytea' });

/** A column for users' text: any JSON value, or a Uint8Array. */
export const sealed = <Value>(name: string) => bytes(name).$type<Sealed<Value>>();

export const tenantId = () => uuid('tenant_id').notNull();

export const instant = (name: string) => timestamp(name, { withTimezone: true });
