/** All that would end the process, but for faults in the code and the profiler's own SIGPROF. */
export const fatalSignals: readonly NodeJS.Signals[] = [
	...(['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGABRT', 'SIGUSR2', 'SIGALRM'] as const),
	...(['SIGVTALRM', 'SIGXCPU', 'SIGSYS', 'SIGTRAP'] as const),
	...(process.platform === 'win32' ? (['SIGBREAK'] as const) : []),
	...(process.platform === 'linux' ? (['SIGIO', 'SIGPWR', 'SIGSTKFLT'] as const) : []),
];
