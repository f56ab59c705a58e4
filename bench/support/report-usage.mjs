// Loaded before a timed command: its last line of output is then what it used, as JSON. Linux only.
// Imported in the usual way, these modules would add milliseconds to the command.
const { readFileSync } = process.getBuiltinModule('node:fs');
const { subscribe } = process.getBuiltinModule('node:diagnostics_channel');
const { isMainThread } = process.getBuiltinModule('node:worker_threads');

/** From /proc, because getrusage also counts the parent's memory at the fork. */
const peakMegabytesOf = (pid) =>
  parseInt(readFileSync(`/proc/${pid}/status`, 'utf8').split('VmHWM:')[1]) / 1024;

let workersMegabytes = 0;

// A worker process can be asked only until the command ends it.
subscribe('child_process', ({ process: worker }) => {
  const kill = worker.kill.bind(worker);
  worker.kill = (signal) => {
    if (worker.connected) workersMegabytes += peakMegabytesOf(worker.pid);
    return kill(signal);
  };
});

if (isMainThread) {
  process.on('exit', () => {
    const { user, system } = process.cpuUsage();
    const peakMegabytes = peakMegabytesOf('self') + workersMegabytes;
    console.log(JSON.stringify({ cpuSeconds: (user + system) / 1e6, peakMegabytes }));
  });
}
