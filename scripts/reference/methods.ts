import { type ApiRoute, ROUTES } from '../../libs/api/src/index.ts';
import { buf } from '../buf.ts';
import { page, table } from './markdown.ts';

interface ProtoFile {
  name: string;
  service?: { name: string }[];
  sourceCodeInfo: { location: { path?: number[]; leadingComments?: string }[] };
}

/** The numbers of `FileDescriptorProto.service` and `ServiceDescriptorProto.method`. */
const [SERVICE_FIELD, METHOD_FIELD] = [6, 2];

function sectionOf({ api, role, scopes }: ApiRoute, files: ProtoFile[]): string[] {
  const indexIn = ({ service = [] }: ProtoFile): number =>
    service.findIndex(({ name }) => api.fullName === `forage.v1.${name}`);
  const file = files.find((candidate) => indexIn(candidate) >= 0)!;
  const comment = (...path: number[]): string =>
    file.sourceCodeInfo.location
      .find((location) => location.path?.join() === [SERVICE_FIELD, indexIn(file), ...path].join())!
      .leadingComments!.replace(/\s+/g, ' ')
      .trim();
  const rows = Object.entries(api.methods).map(([key, { name }], index) => [
    `\`${name}\``,
    (scopes[key] ?? ['admin']).join(' or '),
    comment(METHOD_FIELD, index),
  ]);
  return [
    `## ${api.fullName}`,
    `${comment()} Served by ${role}; the messages are in [${file.name}](../../proto/${file.name}).`,
    table(['Method', 'Scope', 'What it does'], rows),
  ];
}

export function methodReference(): string {
  const { file: files } = JSON.parse(buf(['build', '-o', '-#format=json'], ['proto/forage']).toString()) as {
    file: ProtoFile[];
  };
  return page(
    'API',
    'Every method is unary. A failure carries a `google.rpc.Status` with an `ErrorInfo` (a stable reason) and, where a field is at fault, a `BadRequest`. [Access](../access.md) explains the scopes.',
    ...ROUTES.flatMap((route) => sectionOf(route, files)),
  );
}
