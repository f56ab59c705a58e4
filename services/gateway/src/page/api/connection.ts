import { useLayoutEffect, useState } from 'preact/hooks';

export interface Connection {
  isOffline: boolean;
  /** Rises whenever every call is to be made again. */
  attempt: number;
}

let current: Connection = { isOffline: false, attempt: 0 };
const listeners = new Set<(connection: Connection) => void>();

export function useConnection(): Connection {
  const [connection, setConnection] = useState(current);
  useLayoutEffect(() => {
    listeners.add(setConnection);
    setConnection(current);
    return () => void listeners.delete(setConnection);
  }, []);
  return connection;
}

export function retryEverything(): void {
  update({ attempt: current.attempt + 1 });
}

/** Once Forage is back, whatever failed or was answered from the device is asked for again. */
export function reportOffline(isOffline: boolean): void {
  if (isOffline === current.isOffline) return;
  update({ isOffline, attempt: current.attempt + Number(!isOffline) });
}

function update(change: Partial<Connection>): void {
  current = { ...current, ...change };
  for (const listener of listeners) listener(current);
}
