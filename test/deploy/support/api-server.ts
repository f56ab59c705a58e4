// A real kube-apiserver on loopback. It validates and stores objects; nothing runs them.
import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, GuardedProcess, LOOPBACK, temporaryFolder } from '@forage/local-cluster';
import { vi } from 'vitest';
import { run } from './tools.ts';

export async function startApiServer() {
  const folder = temporaryFolder('kubernetes');
  const file = (name: string, text: string) => {
    writeFileSync(join(folder.path, name), text, { mode: 0o600 });
    return join(folder.path, name);
  };
  const [clientUrl, peerUrl] = [await freePort(), await freePort()].map(
    (port) => `http://${LOOPBACK}:${port}`,
  );
  const etcd = new GuardedProcess([
    'etcd',
    `--data-dir=${join(folder.path, 'etcd')}`,
    `--listen-client-urls=${clientUrl}`,
    `--advertise-client-urls=${clientUrl}`,
    `--listen-peer-urls=${peerUrl}`,
    `--initial-advertise-peer-urls=${peerUrl}`,
    `--initial-cluster=default=${peerUrl}`,
    '--unsafe-no-fsync',
  ]);
  await etcd.printed(/ready to serve client requests/);

  const [port, token] = [await freePort(), randomUUID()];
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const key = file('accounts.key', String(privateKey.export({ type: 'sec1', format: 'pem' })));
  const apiServer = new GuardedProcess([
    'kube-apiserver',
    `--etcd-servers=${clientUrl}`,
    `--bind-address=${LOOPBACK}`,
    `--advertise-address=${LOOPBACK}`,
    `--secure-port=${port}`,
    `--cert-dir=${folder.path}`,
    `--token-auth-file=${file('tokens.csv', `${token},admin,admin,system:masters\n`)}`,
    '--authorization-mode=RBAC',
    `--service-account-key-file=${key}`,
    `--service-account-signing-key-file=${key}`,
    '--service-account-issuer=https://kubernetes.default.svc',
    '--service-cluster-ip-range=10.96.0.0/16',
    '--endpoint-reconciler-type=none',
  ]);
  await apiServer.printed(/Serving securely/);

  const server = `https://${LOOPBACK}:${port}`;
  const kubeconfig = {
    apiVersion: 'v1',
    kind: 'Config',
    clusters: [{ name: 'test', cluster: { server, 'certificate-authority': 'apiserver.crt' } }],
    users: [{ name: 'test', user: { token } }],
    contexts: [{ name: 'test', context: { cluster: 'test', user: 'test' } }],
    'current-context': 'test',
  };
  const env = {
    PATH: process.env.PATH,
    HOME: folder.path,
    KUBECONFIG: file('kubeconfig', JSON.stringify(kubeconfig)),
  };
  /** Runs kubectl or helm against this server. */
  const command = (line: string, input: object | string = '') =>
    run(line.split(' '), { env, input: typeof input === 'string' ? input : JSON.stringify(input) });
  await vi.waitFor(() => command('kubectl get --raw /readyz'), { timeout: 120_000, interval: 500 });

  return {
    command,
    async stop() {
      await Promise.all([apiServer.stop('SIGKILL'), etcd.stop('SIGKILL')]);
      folder.remove();
    },
  };
}
