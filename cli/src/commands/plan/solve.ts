import { PlannerServiceDefinition } from '@forage/api';
import type { Command } from 'commander';
import { connected } from '../../connect.ts';
import { answerRequests } from '../../request-batch.ts';

export function addSolveCommand(program: Command): void {
  program
    .command('solve')
    .description('solve orienteering problems with your own places and travel times')
    .requiredOption(
      '--requests <file>',
      'a SolveRouteRequest a line in, a Route a line out ("-": standard input)',
    )
    .action(
      connected<{ requests: string }>((forage, { requests }) =>
        answerRequests(
          requests,
          PlannerServiceDefinition.methods.solveRoute,
          forage.to(PlannerServiceDefinition).solveRoute,
        ),
      ),
    );
}
