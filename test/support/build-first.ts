import { buildServer } from '../../scripts/set-up/build-server.js';

export default async function setup() {
  await buildServer();
}
