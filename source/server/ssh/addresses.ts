import {isIPv6} from 'node:net';
import type {NetworkInterfaceInfo} from 'node:os';

export type Endpoint = {readonly host: string; readonly port: number};

const sshPort: number = 22;

/** An IPv4 address as itself, even when it came through an IPv6 socket. */
export function plainAddress(address: string): string {
	return address.replace(/^::ffff:(?=\d+\.)/i, '');
}

/** What limits count as one address. One IPv6 customer has a whole /64 to choose from. */
export function networkOf(address: string): string {
	const plain = plainAddress(address);
	if (!isIPv6(plain)) return plain;
	const [start = [], end = []] = plain.split('::').map(half => half.split(':').filter(Boolean));
	const zeros = Array.from({length: 8 - start.length - end.length}, () => '0');
	return `${[...start, ...zeros, ...end].slice(0, 4).join(':')}::/64`;
}

export function isLoopback(address: string): boolean {
	return address === '::1' || plainAddress(address).startsWith('127.');
}

export function isEveryAddress(address: string): boolean {
	return address === '0.0.0.0' || address === '::';
}

/** The address that other machines are likeliest to reach this one by. */
export function outwardAddress(interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>): string {
	const outward = Object.values(interfaces)
		.flatMap(addresses => addresses ?? [])
		.filter(({internal, address}) => !internal && !/^(fe80:|169\.254\.)/.test(address));
	return (outward.find(({family}) => family === 'IPv4') ?? outward[0])?.address ?? '127.0.0.1';
}

/** Reads `HOST`, `HOST:PORT` or `[IPV6]:PORT`. */
export function parseEndpoint(text: string): {host: string; port?: number} | undefined {
	if (isIPv6(text)) return {host: text};
	const [, name, bracketed, digits] =
		/^(?:(\w[\w.-]*)|\[([\da-f:.]+)\])(?::(\d+))?$/i.exec(text) ?? [];
	const host = name ?? bracketed;
	if (!host) return undefined;
	if (digits === undefined) return {host};
	const port = Number(digits);
	return port >= 1 && port <= 65_535 ? {host, port} : undefined;
}

export function describeEndpoint({host, port}: Endpoint): string {
	return `${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

function portOption(port: number): string {
	return port === sshPort ? '' : `-p ${port} `;
}

export function connectCommand({host, port}: Endpoint): string {
	return `ssh ${portOption(port)}NAME@${host}`;
}

/** It has no `NAME@`, so that it runs as it stands: ssh then sends the login name. */
export function gameCommand({host, port}: Endpoint, command: string, user?: string): string {
	return `ssh -t ${portOption(port)}${user ? `${user}@` : ''}${host} ${command}`;
}
