// Does a kubelet's part for a rendered release: each container is a process of the image's files, as the pod's
// user, with the pod's variables and no others. Only addresses and paths are moved: to loopback, and into folders.
import { chmodSync, cpSync, mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, GuardedProcess, LOOPBACK } from '@forage/local-cluster';
import { NAMESPACE, type Release, selects } from './chart.ts';
import type { Image } from './image.ts';

const NODE = process.env.LTS_NODE || process.execPath;

/** What the operator has made beside the release. */
export interface Existing {
  secrets: Record<string, Record<string, string>>;
  /** The folder that each claim holds. */
  claims: Record<string, string>;
}

export interface Pod {
  labels: Record<string, string>;
  spec;
  /** From each of its declared ports to the one on loopback. */
  ports: Map<number, number>;
  process?: GuardedProcess;
}

export class Pods {
  /** By role. */
  readonly all = new Map<string, Pod>();

  private constructor(
    readonly release: Release,
    private readonly image: Image,
    private readonly existing: Existing,
    private readonly folder: string,
  ) {}

  /** One pod of each Deployment. Resolves once all of them serve. */
  static async start(release: Release, image: Image, existing: Existing, folder: string) {
    const pods = new Pods(release, image, existing, folder);
    for (const deployment of release.all('Deployment')) {
      const { metadata, spec } = deployment.spec.template;
      const ports = new Map<number, number>();
      for (const { containerPort } of spec.containers[0].ports) ports.set(containerPort, await freePort());
      pods.all.set(spec.containers[0].name, { labels: metadata.labels, spec, ports });
    }
    await Promise.all([...pods.all.keys()].map((role) => pods.restart(role)));
    return pods;
  }

  async restart(role: string) {
    const pod = this.all.get(role)!;
    pod.process = this.run(pod.spec, pod.spec.containers[0], pod.ports);
    await pod.process.printed(/"msg":"serving"/);
  }

  stop(signal: NodeJS.Signals) {
    return Promise.all([...this.all.values()].map(({ process }) => process!.stop(signal)));
  }

  /** Where a Service's port, by number or by name, leads. */
  resolve(serviceName: string, wanted: number | string) {
    const { selector, ports } = this.release.get('Service', serviceName).spec;
    const { targetPort } = ports.find(({ port, name }) => port === wanted || name === wanted);
    const pod = [...this.all.values()].find(({ labels }) => selects(selector, labels))!;
    const { containerPort } = pod.spec.containers[0].ports.find(({ name }) => name === targetPort);
    return { pod, address: `localhost:${pod.ports.get(containerPort)}` };
  }

  secret(name: string): Record<string, string> {
    const decode = ([key, text]) => [key, Buffer.from(text, 'base64').toString()];
    return (
      this.existing.secrets[name] ??
      Object.fromEntries(Object.entries(this.release.get('Secret', name).data).map(decode))
    );
  }

  run(spec, container, ports = new Map<number, number>()) {
    const mounts = mkdtempSync(join(this.folder, 'pod-'));
    chmodSync(mounts, 0o755);
    for (const { name, mountPath } of container.volumeMounts) {
      const volume = spec.volumes.find((each) => each.name === name);
      this.#mount(volume, join(mounts, mountPath));
    }
    const move = (text: string) => {
      const [, service, port] = RegExp(`^(.+)\\.${NAMESPACE}\\.svc:(\\d+)$`).exec(text) ?? [];
      if (service) return this.resolve(service, Number(port)).address;
      if (text === '0.0.0.0') return LOOPBACK;
      if (!text.startsWith('/')) return text;
      const isMounted = container.volumeMounts.some(({ mountPath }) =>
        `${text}/`.startsWith(`${mountPath}/`),
      );
      return join(isMounted ? mounts : this.image.root, text);
    };

    const variables = { ...this.image.env, TMPDIR: '/tmp' };
    for (const { name, value, valueFrom } of container.env) {
      const text = value ?? this.secret(valueFrom.secretKeyRef.name)[valueFrom.secretKeyRef.key];
      variables[name] = name.endsWith('_PORT') ? String(ports.get(Number(text))) : text;
    }
    const env = Object.fromEntries(Object.entries(variables).map(([name, text]) => [name, move(text)]));
    const [program, ...args] = [...this.image.entrypoint, ...container.args];
    const { runAsUser, runAsGroup } = spec.securityContext;
    // Root built the image's files, so this user cannot write to them.
    const asUser =
      process.getuid!() === 0
        ? ['setpriv', `--reuid=${runAsUser}`, `--regid=${runAsGroup}`, '--clear-groups']
        : [];
    const inWorkdir = ['sh', '-c', 'cd "$0" && exec "$@"', move(this.image.workdir)];
    const command = [...asUser, ...inWorkdir, program === 'node' ? NODE : program, ...args.map(move)];
    return new GuardedProcess(command, { env });
  }

  #mount({ secret, persistentVolumeClaim }, path: string) {
    mkdirSync(path, { recursive: true });
    if (persistentVolumeClaim)
      cpSync(this.existing.claims[persistentVolumeClaim.claimName], path, { recursive: true });
    if (!secret) return chmodSync(path, 0o777);
    const data = this.secret(secret.secretName);
    const items = secret.items ?? Object.keys(data).map((key) => ({ key, path: key }));
    for (const item of items) writeFileSync(join(path, item.path), data[item.key]);
  }
}
