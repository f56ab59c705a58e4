import {
  BackupServiceDefinition,
  type ExportSiteRequest,
  type ExportSiteResponse,
  type FinishRestoreRequest,
  type FinishRestoreResponse,
  type RestoreBatchRequest,
  type RestoreBatchResponse,
  type Site,
  type StartRestoreRequest,
} from '@forage/api';
import { Serves } from '@forage/platform/host';
import { SiteExporter } from './site-exporter.ts';
import { SiteRestorer } from './site-restorer.ts';

@Serves(BackupServiceDefinition, [SiteExporter, SiteRestorer])
export class BackupController {
  constructor(
    private readonly exporter: SiteExporter,
    private readonly restorer: SiteRestorer,
  ) {}

  exportSite(request: ExportSiteRequest): Promise<ExportSiteResponse> {
    return this.exporter.page(request);
  }

  startRestore(request: StartRestoreRequest): Promise<Site> {
    return this.restorer.start(request);
  }

  async restoreBatch(request: RestoreBatchRequest): Promise<RestoreBatchResponse> {
    await this.restorer.restore(request);
    return {};
  }

  finishRestore(request: FinishRestoreRequest): Promise<FinishRestoreResponse> {
    return this.restorer.finish(request);
  }
}
