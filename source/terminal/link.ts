import type {Writable} from 'node:stream';

/**
 * The way to the terminal, and whether it is keeping up.
 *
 * A pty and an SSH connection buffer many seconds of a slow link without telling us. So each write
 * ends with a status query, whose answer is a receipt for everything before it. Until a terminal
 * has answered, frames carry no query, and only the stream's own pace holds us back.
 */
export type Link = {
	isBusy(): boolean;
	/** True from a late receipt until a large write gets a prompt one. */
	isSlow(): boolean;
	send(bytes: string): void;
	/** Sends with a query. `onArrival` hears of the receipt, or that none seems to be coming. */
	ask(bytes: string, onArrival?: () => void): void;
	takeReceipt(): void;
	/** Sends last words, and waits for receipts that would otherwise land in the shell. */
	finish(bytes: string): Promise<void>;
};

type Parcel = {
	readonly length: number;
	/** Undefined before the first receipt, which waits for the program to start. */
	readonly sentAt: number | undefined;
	readonly onArrival: (() => void) | undefined;
};

const statusQuery: string = '\u001b[5n';

/** About two cursor moves, or three quarters of a second at 9,600 baud. */
const maxBytesInFlight: number = 700;

/** A link that cannot carry so many bytes in so many milliseconds is slow. */
const fairPace = {bytes: 300, time: 300} as const;

/** Milliseconds. A round trip of 2 s must fit into the wait for a receipt. */
const patience = {firstArrival: 250, firstReceipt: 2500, receipt: 3000} as const;

export function createLink(output: Writable, onReady: () => void): Link {
	let inFlight: Parcel[] = [];
	let writes: number = 0;
	let firstAskedAt: number | undefined;
	let answers: boolean = false;
	let isSlow: boolean = false;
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

	/** Milliseconds until a terminal that has not answered yet is taken for one that never does. */
	function waitForFirstReceipt(): number {
		return Math.max(0, (firstAskedAt ?? 0) + patience.firstReceipt - performance.now());
	}

	function judgePace({length, sentAt}: Parcel): void {
		const isLate = sentAt !== undefined && performance.now() - sentAt > fairPace.time;
		if (isLate || length >= fairPace.bytes) isSlow = isLate;
	}

	function forgetReceipts(): void {
		isSlow = true;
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

	function ask(bytes: string, onArrival?: () => void): void {
		firstAskedAt ??= performance.now();
		if (!answers && onArrival) setTimeout(onArrival, patience.firstArrival).unref();
		if (!answers && waitForFirstReceipt() === 0) {
			write(bytes);
			return;
		}

		const sentAt = answers ? performance.now() : undefined;
		inFlight.push({length: Buffer.byteLength(bytes), sentAt, onArrival});
		awaitReceipts();
		write(bytes + statusQuery);
	}

	return {
		isBusy(): boolean {
			const unanswered = inFlight.reduce((sum, {length}) => sum + length, 0);
			return writes > 0 || (answers && unanswered > maxBytesInFlight);
		},
		isSlow: (): boolean => isSlow,
		send: (bytes: string): void => (answers ? ask(bytes) : write(bytes)),
		ask,
		takeReceipt(): void {
			const parcel = inFlight.shift();
			if (parcel) judgePace(parcel);
			answers = true;
			parcel?.onArrival?.();
			awaitReceipts();
			onProgress();
		},
		async finish(bytes: string): Promise<void> {
			write(bytes);
			clearTimeout(overdue);
			const timers: NodeJS.Timeout[] = [];
			await new Promise<void>(resolve => {
				let isSilent: boolean = false;
				onProgress = (): void => {
					const hasHeardAll = answers ? inFlight.length === 0 : isSilent;
					if (!output.writable || (writes === 0 && hasHeardAll)) resolve();
				};
				const giveUpOnFirst = (): void => {
					isSilent = true;
					onProgress();
				};
				timers.push(
					setTimeout(resolve, patience.receipt),
					setTimeout(giveUpOnFirst, waitForFirstReceipt()),
				);
				onProgress();
			});
			for (const timer of [...timers, overdue]) clearTimeout(timer);
			inFlight = [];
			onProgress = onReady;
		},
	};
}
