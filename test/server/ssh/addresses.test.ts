import {expect, test} from 'vitest';
import {
	connectCommand,
	gameCommand,
	networkOf,
	outwardAddress,
	parseEndpoint,
} from '../../../source/server/ssh/addresses.js';

test.each([
	['192.0.2.7', '192.0.2.7'],
	['::ffff:192.0.2.7', '192.0.2.7'],
	['2001:db8:1:2:3:4:5:6', '2001:db8:1:2::/64'],
	['2001:db8:1:2::9', '2001:db8:1:2::/64'],
	['2001:db8::5:6:7:8:9', '2001:db8:0:5::/64'],
	['::1', '0:0:0:0::/64'],
])('%s counts as %s', (address, network) => {
	expect(networkOf(address)).toBe(network);
});

test.each([
	['games.example', {host: 'games.example'}],
	['games.example:22', {host: 'games.example', port: 22}],
	['2001:db8::1', {host: '2001:db8::1'}],
	['[2001:db8::1]:2200', {host: '2001:db8::1', port: 2200}],
	['games.example:0', undefined],
	['games.example:70000', undefined],
	['-oProxyCommand', undefined],
	['two words', undefined],
])('%s reads as %j', (text, endpoint) => {
	expect(parseEndpoint(text)).toEqual(endpoint);
});

test('commands name the port unless it is the usual one', () => {
	expect(connectCommand({host: 'h', port: 2222})).toBe('ssh -p 2222 NAME@h');
	expect(gameCommand({host: 'h', port: 2222}, 'new')).toBe('ssh -t -p 2222 h new');
	expect(gameCommand({host: 'h', port: 22}, 'new')).toBe('ssh -t h new');
});

test('the outward address is IPv4 if there is one, and never local to a link', () => {
	const lo = [{address: '127.0.0.1', family: 'IPv4', internal: true}];
	const six = ['fe80::1', '2001:db8::1'].map(address => ({address, family: 'IPv6'}));
	const four = [{address: '192.0.2.7', family: 'IPv4'}];
	expect(outwardAddress({lo, six, four})).toBe('192.0.2.7');
	expect(outwardAddress({lo, six})).toBe('2001:db8::1');
	expect(outwardAddress({lo})).toBe('127.0.0.1');
});
