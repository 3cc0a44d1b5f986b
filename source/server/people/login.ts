/** What SSH proved of whoever has connected. `Login<string>` is one that has a key. */
export type Login<Key = string | undefined> = {
	/** The SSH user name: as it is shown, and as it was typed. */
	readonly name: string;
	readonly userName: string;
	/** A fingerprint. */
	readonly key: Key;
	/** What limits count them under. */
	readonly network: string;
};
