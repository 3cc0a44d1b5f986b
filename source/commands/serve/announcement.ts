import {
	connectCommand,
	describeEndpoint,
	type Endpoint,
	isLoopback,
} from '../../server/ssh/addresses.js';
import type {AuthorizedKeys} from '../../server/ssh/authorized-keys.js';
import {printable} from '../../text/printable.js';
import {count} from '../../text/words.js';

type Facts = {
	readonly listening: Endpoint;
	readonly advertised: Endpoint;
	readonly fingerprint: string;
	readonly authorizedKeys: AuthorizedKeys | undefined;
	/** The file that games are kept in, or why they are not. */
	readonly keeping: string;
};

function describeKeys({keys}: AuthorizedKeys): string {
	return keys.size > 0
		? `Only the ${count(keys.size, 'authorized key')} may play.`
		: "Nobody may play yet. Add a line from each guest's .pub file to your file of keys.";
}

/** What the host reads when the server starts. */
export function announcement(facts: Facts): string {
	const {listening, advertised, fingerprint, authorizedKeys, keeping} = facts;
	const reach = isLoopback(listening.host)
		? 'Only this machine can connect. To let other machines in, add --host 0.0.0.0.'
		: `Other machines can connect, if your firewall and router let TCP port ${listening.port} through.`;
	const admission = authorizedKeys
		? describeKeys(authorizedKeys)
		: 'Anyone who can reach the port may play. To choose who, add --authorized-keys FILE.';
	return `Connect Four is listening on ${describeEndpoint(listening)}. Ctrl-C stops it.

  Connect:   ${connectCommand(advertised)}
  Host key:  ${fingerprint}
  Games:     ${printable(keeping)}

${reach}
${admission}

`;
}
