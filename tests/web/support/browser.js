import { execFileSync } from 'node:child_process';

import { schoolHost } from './site.js';

const onPath = (program) => execFileSync('sh', ['-c', `command -v ${program}`], { encoding: 'utf8' }).trim();

/** The system's Chromium, with no window. It can reach this computer and nothing else. */
export const launchOptions = {
  executablePath: onPath('chromium-headless-shell'),
  args: [
    // Mesa draws WebGL in software, in well under half the time of Chromium's own SwiftShader.
    '--use-angle=gl-egl',
    '--enable-gpu',
    '--ignore-gpu-blocklist',
    '--disable-gpu-compositing',
    `--host-resolver-rules=MAP ${schoolHost} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost`,
    '--no-proxy-server',
  ],
};

/** The whole browser is slower, but only it has a profile's settings and can install a site. */
export const wholeBrowser = { ...launchOptions, executablePath: onPath('chromium') };

export const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const narrowWindow = { viewport: phone.viewport };
export const laptop = { viewport: { width: 1280, height: 720 } };
