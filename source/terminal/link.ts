import type {Writable} from 'node:stream';

/**
 * The way to the terminal, and whether it is keeping up.
 *
 * A pty and an SSH connection buffer many seconds of a slow link without telling us. So each write
 * ends with a status query, whose answer is a receipt for everything before it. A terminal that
 * ignores the first query is never asked again, and only the stream's own pace holds us back.
 */
export type Link = {
	isBusy(): boolean;
	/** `onArrival` is called once the terminal has acted on the bytes, or as near as can be told. */
	send(bytes: string, onArrival?: () => void): void;
	takeReceipt(): void;
	/** Sends last words, and waits briefly for receipts that would otherwise land in the shell. */
	finish(bytes: string): Promise<void>;
};

type Parcel = {readonly length: number; readonly onArrival: (() => void) | undefined};

const statusQuery: string = '\u001b[5n';

/** About two cursor moves, or three quarters of a second at 9,600 baud. */
const maxBytesInFlight: number = 700;

/** Milliseconds. */
const patience = {firstReceipt: 250, receipt: 3000, finish: 1500} as const;

export function createLink(output: Writable, onReady: () => void): Link {
	let inFlight: Parcel[] = [];
	let writes: number = 0;
	let firstAskedAt: number | undefined;
	let answers: boolean = false;
	let overdue: NodeJS.Timeout | undefined;
	let onProgress: () => void = onReady;

	function write(bytes: string): void {
		if (!output.writable) return;
		writes++;
		output.write(bytes, () => {
			writes--;
			onProgress();
		});
	}

	function forgetReceipts(): void {
		for (const {onArrival} of inFlight.splice(0)) onArrival?.();
	}

	function awaitReceipts(): void {
		clearTimeout(overdue);
		if (!answers || inFlight.length === 0) return;
		// A lost receipt must not freeze the screen.
		overdue = setTimeout(() => {
			forgetReceipts();
			onProgress();
		}, patience.receipt).unref();
	}

	return {
		isBusy(): boolean {
			const unanswered = inFlight.reduce((sum, {length}) => sum + length, 0);
			return writes > 0 || (answers && unanswered > maxBytesInFlight);
		},
		send(bytes: string, onArrival?: () => void): void {
			const asks = answers || firstAskedAt === undefined;
			firstAskedAt ??= performance.now();
			if (asks) inFlight.push({length: Buffer.byteLength(bytes), onArrival});
			if (onArrival && !answers) setTimeout(onArrival, patience.firstReceipt).unref();
			awaitReceipts();
			write(asks ? bytes + statusQuery : bytes);
		},
		takeReceipt(): void {
			answers = true;
			inFlight.shift()?.onArrival?.();
			awaitReceipts();
			onProgress();
		},
		async finish(bytes: string): Promise<void> {
			write(bytes);
			const mayYetAnswer = patience.firstReceipt - (performance.now() - (firstAskedAt ?? 0));
			const timers: NodeJS.Timeout[] = [];
			await new Promise<void>(resolve => {
				let isSilent: boolean = mayYetAnswer <= 0;
				onProgress = (): void => {
					const hasHeardAll = answers ? inFlight.length === 0 : isSilent;
					if (!output.writable || (writes === 0 && hasHeardAll)) resolve();
				};
				const giveUpOnFirst = (): void => {
					isSilent = true;
					onProgress();
				};
				timers.push(
					setTimeout(resolve, patience.finish),
					setTimeout(giveUpOnFirst, Math.max(0, mayYetAnswer)),
				);
			});
			for (const timer of [...timers, overdue]) clearTimeout(timer);
			inFlight = [];
			onProgress = onReady;
		},
	};
}
