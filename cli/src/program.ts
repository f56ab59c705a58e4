import { Command, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { addApplyCommand } from './commands/apply/index.ts';
import { addBackupCommands } from './commands/backup/index.ts';
import { addBuildCommands } from './commands/build.ts';
import { addDeadLettersCommand } from './commands/dead-letters.ts';
import { addDemoCommand } from './commands/demo.ts';
import { addEraseCommands } from './commands/erase.ts';
import { addEvaluateCommand } from './commands/evaluate/index.ts';
import { addGuideCommands } from './commands/guide/index.ts';
import { addImportCommands } from './commands/import/index.ts';
import { addInsightsCommands } from './commands/insights/index.ts';
import { addPlanCommands } from './commands/plan/index.ts';
import { addProfilingCommands } from './commands/profiling/index.ts';
import { addServeCommand } from './commands/serve.ts';
import { addSetupCommand } from './commands/setup.ts';
import { addSightCommands } from './commands/sights/index.ts';
import { addSiteCommands } from './commands/sites.ts';
import { addStatusCommand } from './commands/status.ts';
import { addVisionCommands } from './commands/vision/index.ts';

export function createProgram(): Command {
  const program = new Command('forage')
    .description('Plans photo walks from what geotagged photos say about a place.')
    .version(manifest.version)
    .option('--data <dir>', 'the folder of the embedded store (default: FORAGE_DATA, or .forage)')
    .addOption(
      new Option('--server <host:port>', 'use a running Forage instead (default: FORAGE_SERVER)').conflicts(
        'data',
      ),
    )
    .option('--json', "print the call's response as proto3 JSON")
    .configureHelp({ showGlobalOptions: true });

  addDemoCommand(program);
  addImportCommands(program);
  addBuildCommands(program);
  addPlanCommands(program);
  addGuideCommands(program);
  addSightCommands(program);
  addVisionCommands(program);
  addProfilingCommands(program);
  addInsightsCommands(program);
  addEvaluateCommand(program);
  addSiteCommands(program);
  addApplyCommand(program);
  addEraseCommands(program);
  addBackupCommands(program);
  addStatusCommand(program);
  addDeadLettersCommand(program);
  addServeCommand(program);
  addSetupCommand(program);
  return program;
}
