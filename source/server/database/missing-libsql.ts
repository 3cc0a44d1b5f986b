import {messageOf} from '../../text/message.js';

/** The machines that libsql is built for, as Node names them. */
export const libsqlBuilds: readonly string[] = [
	...['darwin-arm64', 'darwin-x64', 'win32-x64'],
	...['linux-arm', 'linux-arm64', 'linux-x64'],
];

function cureFor(error: unknown, machine: string): string {
	if (!libsqlBuilds.includes(machine))
		return `It has no build for ${machine}, so host on another machine.`;
	if ((error as NodeJS.ErrnoException).code !== 'ERR_DLOPEN_FAILED')
		return 'Install connect-four again on this machine, from a clone or a git URL.';
	return machine.startsWith('win32')
		? "Install Microsoft's Visual C++ Redistributable, which it needs."
		: 'Its build does not run on this system, so host on a newer one.';
}

export function explainMissingLibsql(error: unknown, machine: string): string {
	const cause = messageOf(error).split(/ imported from|\r?\n/)[0];
	return `Hosting needs libsql, which cannot be loaded (${cause}). ${cureFor(error, machine)}`;
}
