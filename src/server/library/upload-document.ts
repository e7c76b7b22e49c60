import {
  LIBRARY_EXTENSIONS,
  MAX_LIBRARY_PAGES,
  type UploadFields,
  type UploadReply,
} from '../../contract/documents/library.js';
import type { Language } from '../../contract/languages.js';
import { detectFormat } from '../../engine/documents/detect-format.js';
import { DocumentError } from '../../engine/documents/document-error.js';
import type { Scope } from '../platform/access/authorize.js';
import { assertCan } from '../platform/access/can.js';
import { ApiError } from '../platform/api-error.js';
import { explainRefusal } from '../platform/explain-refusal.js';
import type { NewFile, ReceivedFile } from '../platform/files/write-file.js';
import type { Platform } from '../platform/platform.js';
import { changeTenant } from '../platform/tenants/tenant-transaction.js';
import { addVersion } from './add-version.js';
import { versionAdded } from './hooks.js';
import { findDocument } from './list-documents.js';
import { requestUpdate } from './update-library.js';
import { readViewer } from './viewer.js';

function refuseUnknownFormat({ opening, fileName }: NewFile, language: Language): void {
  try {
    detectFormat(opening, fileName);
  } catch (error) {
    if (error instanceof DocumentError && error.reason === 'extension') {
      throw new ApiError('unsupported_format', { key: 'unsupportedFormat', formats: LIBRARY_EXTENSIONS.join(', ') });
    }
    throw explainRefusal(error, language, MAX_LIBRARY_PAGES);
  }
}

/** With an `id`, the file becomes that document's next version whatever its name. */
export async function uploadDocument(
  platform: Platform,
  scope: Scope,
  { id, language, ...received }: ReceivedFile<UploadFields> & { id?: string; language: Language },
): Promise<UploadReply> {
  assertCan(scope, 'document.upload');
  const viewer = await readViewer(platform, scope, language);
  viewer.people.checkOwner(received.fields.ownerId);
  refuseUnknownFormat(received.file, language);
  return changeTenant(platform, scope, async (tx) => {
    const { outcome, documentId, versionId } = await addVersion(tx, received, id);
    const document = await findDocument(tx, viewer, documentId);
    if (outcome === 'name_taken') {
      throw new ApiError('name_taken', 'documentNameTaken', { current: document });
    }
    if (versionId) {
      await versionAdded.call(platform, tx);
      await requestUpdate(platform, tx);
    }
    return { outcome, document, versionId };
  });
}
