// Writes source/course/levels.json. Run it after making the course again, or changing a level.
import {writeFileSync} from 'node:fs';
import {measureLevels} from './levels.js';

const text = `${JSON.stringify(await measureLevels(), undefined, '\t')}\n`;
writeFileSync(new URL('../../source/course/levels.json', import.meta.url), text);
console.log(text);
