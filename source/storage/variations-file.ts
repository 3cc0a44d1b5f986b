// The lines that were tried beside one game or board.
import * as v from 'valibot';
import {parseFields} from './fields.js';
import type {Format} from './shared-file.js';

const version = 1;

const schema = v.object({
	version: v.literal(version),
	lines: v.array(v.pipe(v.string(), v.regex(/^[1-9]+$/))),
});

export const variationsFormat: Format<{readonly lines: readonly string[] | undefined}> = {
	subject: 'Analysis lines',
	version,
	empty: {lines: undefined},
	parse: document => parseFields(schema, document),
};
