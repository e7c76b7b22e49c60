import type { LibraryDocument } from '../../contract/documents/library.js';
import type { Language } from '../../contract/languages.js';
import type { ApprovalRequest } from '../../contract/work/approvals.js';
import { giveApproval, withdrawApproval } from '../approvals/give-approval.js';
import type { Scope } from '../platform/access/authorize.js';
import { ApiError } from '../platform/api-error.js';
import type { Store } from '../platform/store.js';
import { changeTenant } from '../platform/tenants/tenant-transaction.js';
import { findDocument } from './list-documents.js';
import { findVersion } from './read-versions.js';
import { readViewer } from './viewer.js';

interface VersionInput {
  id: string;
  language: Language;
}

export async function approveVersion(
  store: Store,
  scope: Scope,
  { id, language, note }: VersionInput & ApprovalRequest,
): Promise<LibraryDocument> {
  const viewer = await readViewer(store, scope, language);
  return changeTenant(store, scope, async (tx) => {
    const { documentId, number, sha256, status } = await findVersion(tx, id);
    if (status === 'failed') throw new ApiError('conflict', 'unreadFileNotApprovable');
    const approvalId = await giveApproval(
      tx,
      { kind: 'document_version', id },
      { version: number, note, digest: sha256 },
    );
    tx.audit('document.approved', documentId, { versionId: id, number, approvalId });
    return findDocument(tx, viewer, documentId);
  });
}

export async function withdrawVersionApproval(
  store: Store,
  scope: Scope,
  { id, language }: VersionInput,
): Promise<LibraryDocument> {
  const viewer = await readViewer(store, scope, language);
  return changeTenant(store, scope, async (tx) => {
    const { documentId, number } = await findVersion(tx, id);
    const approvalId = await withdrawApproval(tx, { kind: 'document_version', id }, number);
    if (approvalId) tx.audit('document.approval_withdrawn', documentId, { versionId: id, number, approvalId });
    return findDocument(tx, viewer, documentId);
  });
}
