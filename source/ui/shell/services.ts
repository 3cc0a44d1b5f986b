import {type Context, createContext, useContext} from 'react';
import type {Position} from '../../match/match.js';
import type {Table} from '../../match/table.js';
import type {SeatedBots} from '../../play/computer.js';
import type {Store, Watchable} from '../../state/store.js';
import type {Archive, Services} from '../../study/services.js';

/** Screens that show news share one of these, so that nothing is read twice. */
export type Inbox = {
	readonly warnings: Watchable<readonly string[]>;
	readonly unread: Store<{readonly greeting: string | undefined; readonly from: number}>;
};

export type ScreenServices = Services & {
	/** The table that is this player's to clear. */
	readonly table: Table;
	readonly archive: Archive;
	readonly inbox: Inbox;
	readonly bots?: SeatedBots | undefined;
	/** The board that is being analysed, which quitting leaves in the terminal. */
	readonly analysed?: Store<Position | undefined> | undefined;
};

export const ServicesContext: Context<ScreenServices | undefined> = createContext<
	ScreenServices | undefined
>(undefined);

export function useServices(): ScreenServices {
	const services = useContext(ServicesContext);
	if (!services) throw new Error('This screen needs a player.');
	return services;
}
