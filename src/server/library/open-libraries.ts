import type { SearchableDocument } from '../../engine/library/index-document.js';

/** About 100 MB. */
const MAX_OPEN_PASSAGES = 100_000;
/** What a document takes beside its passages, counted in passages. */
const DOCUMENT_SIZE = 2;
/** A search reads a whole library in order, so two in use that do not both fit would evict each other at every question. */
const IN_USE_MILLISECONDS = 10 * 60_000;

interface OpenLibrary {
  documents: Map<string, SearchableDocument>;
  searchedAt: number;
}

const sizeOf = ({ passages }: SearchableDocument): number => passages.length + DOCUMENT_SIZE;

/** The indexes in memory, by tenant and version. One stays until its version goes or a library in use needs its room. */
export class OpenLibraries {
  private readonly libraries = new Map<string, OpenLibrary>();
  private size = 0;

  constructor(private readonly room: number = MAX_OPEN_PASSAGES) {}

  tenantIds(): string[] {
    return [...this.libraries.keys()];
  }

  find(tenantId: string, key: string): SearchableDocument | undefined {
    return this.libraries.get(tenantId)?.documents.get(key);
  }

  noteSearch(tenantId: string): void {
    const library = this.libraries.get(tenantId);
    if (library) library.searchedAt = Date.now();
  }

  /** Says whether there was room. Only a search makes room, by closing the libraries that have been idle longest. */
  keep(tenantId: string, key: string, document: SearchableDocument, { isSearched }: { isSearched: boolean }): boolean {
    if (this.find(tenantId, key)) return true;
    const fits = () => this.size + sizeOf(document) <= this.room;
    for (const idle of isSearched && !fits() ? this.idleBesides(tenantId) : []) if (!fits()) this.forget(idle);
    if (!fits()) return false;
    const library = this.libraries.get(tenantId) ?? { documents: new Map(), searchedAt: 0 };
    this.libraries.set(tenantId, library);
    library.documents.set(key, document);
    this.size += sizeOf(document);
    if (isSearched) this.noteSearch(tenantId);
    return true;
  }

  forget(tenantId: string, isGone: (document: SearchableDocument, key: string) => boolean = () => true): void {
    const documents = this.libraries.get(tenantId)?.documents;
    for (const [key, document] of documents ?? []) {
      if (isGone(document, key) && documents?.delete(key)) this.size -= sizeOf(document);
    }
    if (documents?.size === 0) this.libraries.delete(tenantId);
  }

  private idleBesides(tenantId: string): string[] {
    return [...this.libraries]
      .filter(([id, { searchedAt }]) => id !== tenantId && Date.now() - searchedAt > IN_USE_MILLISECONDS)
      .sort(([, a], [, b]) => a.searchedAt - b.searchedAt)
      .map(([id]) => id);
  }
}

export const openLibraries = new OpenLibraries();
