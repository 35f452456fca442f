// Preloaded into a process under measurement. On SIGUSR2 it logs what the process has used.
process.on("SIGUSR2", () => {
  const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
  globalThis.gc?.();
  const { rss, heapUsed } = process.memoryUsage();
  const usage = {
    pid: process.pid,
    cpuMs: (userCPUTime + systemCPUTime) / 1000,
    peakMiB: maxRSS / 2 ** 10,
    residentMiB: rss / 2 ** 20,
    heapMiB: heapUsed / 2 ** 20,
  };
  console.log(JSON.stringify({ msg: "Usage", ...usage }));
});
