import { createProgram } from '../../cli/src/program.ts';
import { page, table } from './markdown.ts';

type Command = ReturnType<typeof createProgram>;

const sentence = (text: string): string => `${text[0].toUpperCase()}${text.slice(1)}.`;

function parametersOf(command: Command): string {
  const help = command.createHelp();
  const rows = [
    ...help
      .visibleArguments(command)
      .map((argument) => [`\`${argument.name()}\``, help.argumentDescription(argument)]),
    ...command.options.map((option) => [
      `\`${option.flags}\``,
      help.optionDescription(option) + (option.mandatory ? ' (required)' : ''),
    ]),
  ];
  return rows.length > 0 ? table(['Option', 'Meaning'], rows) : '';
}

export function commandReference(): string {
  const program = createProgram();
  return page(
    'Commands',
    'Results go to standard output, and progress to standard error. A failure is one line on standard error that ends with its gRPC code and its reason, and exit status 1.',
    'Ctrl-C ends a command with status 130 and keeps what it has stored. Run an interrupted `import`, `build`, `erase` or `delete-site` again to finish it. A server finishes its calls and exits with 0. A second Ctrl-C ends either at once.',
    'Only `import`, `demo` and `serve` create a data folder. Where there is none, the other commands answer as on an empty one, which they make in the temporary folder if they can.',
    'Every command takes these options:',
    parametersOf(program),
    ...program.commands.flatMap((command) => [
      `## forage ${command.name()}`,
      sentence(command.description()),
      parametersOf(command),
    ]),
  );
}
