// Links made and read by their documented format, with none of the page's own code.
import { deflateSync, inflateSync } from 'node:zlib';

export const linkTo = (scenario) => `#v1.${deflateSync(scenario).toString('base64url')}`;
export const scenarioIn = (link) => String(inflateSync(Buffer.from(link.match(/#v\d\.([\w-]+)/)[1], 'base64url')));
