const formats = new Map<string, Intl.DateTimeFormat>();

function isKnown(timeZone: string): boolean {
	try {
		return Boolean(new Intl.DateTimeFormat('en', {timeZone}));
	} catch {
		return false;
	}
}

/** A zone's name, from `Europe/Paris`, a city alone, or what `TZ` holds. */
export function findTimeZone(typed: string): string | undefined {
	const text = typed
		.trim()
		.replace(/^:?(?:.*\/zoneinfo\/)?/, '')
		.replaceAll(' ', '_');
	if (!/^[\w+/-]{1,40}$/.test(text)) return undefined;
	const ending = `/${text.toLowerCase()}`;
	const listed = Intl.supportedValuesOf('timeZone').find(zone =>
		`/${zone.toLowerCase()}`.endsWith(ending),
	);
	// In `JST-9`, as in `Etc/GMT-9`, the sign is the opposite of the usual one.
	const [, sign, hours] = /^[A-Z]{3,5}([+-]?)(\d\d?)$/.exec(text) ?? [];
	const fixed = hours && `Etc/GMT${sign || '+'}${Number(hours)}`;
	const cities = ['Asia', 'Europe', 'America'].map(region => `${region}/${text}`);
	return listed ?? [text, ...(fixed ? [fixed] : cities)].find(isKnown);
}

/** `2026-03-01 18:05`. With no zone, it is this machine's time. */
export function formatDate(date: Date, timeZone?: string): string {
	if (timeZone === undefined) {
		const local = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
		return local.toISOString().slice(0, 16).replace('T', ' ');
	}

	// Sweden writes dates in that order.
	const options = {timeZone, dateStyle: 'short', timeStyle: 'short'} as const;
	const format = formats.get(timeZone.toLowerCase()) ?? new Intl.DateTimeFormat('sv', options);
	formats.set(timeZone.toLowerCase(), format);
	return format.format(date);
}
