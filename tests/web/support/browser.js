import { execFileSync } from 'node:child_process';

import { schoolHost } from './site.js';

/** The system's Chromium, with software WebGL. It can reach this computer and nothing else. */
export const launchOptions = {
  executablePath: execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim(),
  args: [
    '--use-angle=swiftshader',
    '--enable-unsafe-swiftshader',
    `--host-resolver-rules=MAP ${schoolHost} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost`,
    '--no-proxy-server',
  ],
};

export const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const narrowWindow = { viewport: phone.viewport };
export const laptop = { viewport: { width: 1280, height: 720 } };
