import { Catalog } from '@forage/catalog';
import * as tables from '@forage/catalog/tables/ingestion';
import { Collection, type Store } from '@forage/platform';

/** The catalog as ingestion has it: with its own tables to write. */
export class Records extends Catalog {
  override readonly sites: Collection<typeof tables.SITES>;
  override readonly builds: Collection<typeof tables.BUILDS>;
  readonly buildExpiries: Collection<typeof tables.BUILD_EXPIRIES>;
  /** Unlike `photos`, with those of erased photographers that are not deleted yet. */
  readonly storedPhotos: Collection<typeof tables.PHOTOS>;
  readonly formerPhotographers: Collection<typeof tables.FORMER_PHOTOGRAPHERS>;
  readonly deletedSites: Collection<typeof tables.DELETED_SITES>;
  readonly importedInputs: Collection<typeof tables.IMPORTED_INPUTS>;
  readonly tombstoneLog: Collection<typeof tables.TOMBSTONES>;
  readonly erasures: Collection<typeof tables.ERASURES>;
  readonly deadLetters: Collection<typeof tables.DEAD_LETTERS_WAITING>;
  readonly resolvedDeadLetters: Collection<typeof tables.DEAD_LETTERS_RESOLVED>;

  constructor(store: Store, { tombstones }: Catalog) {
    super(store, tombstones);
    this.sites = new Collection(store, tables.SITES);
    this.builds = new Collection(store, tables.BUILDS);
    this.buildExpiries = new Collection(store, tables.BUILD_EXPIRIES);
    this.storedPhotos = new Collection(store, tables.PHOTOS);
    this.formerPhotographers = new Collection(store, tables.FORMER_PHOTOGRAPHERS);
    this.deletedSites = new Collection(store, tables.DELETED_SITES);
    this.importedInputs = new Collection(store, tables.IMPORTED_INPUTS);
    this.tombstoneLog = new Collection(store, tables.TOMBSTONES);
    this.erasures = new Collection(store, tables.ERASURES);
    this.deadLetters = new Collection(store, tables.DEAD_LETTERS_WAITING);
    this.resolvedDeadLetters = new Collection(store, tables.DEAD_LETTERS_RESOLVED);
  }
}
