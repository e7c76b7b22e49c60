import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { webBuildFiles } from './scripts/web-build-files.js';

export default defineConfig({
  root: 'src/web',
  plugins: [react(), tailwindcss(), webBuildFiles()],
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // Inlined fonts would be data: URLs, which the content security policy need not allow.
    assetsInlineLimit: 0,
    // The first chunk, with React and the router, is just over the default, and users see this build at their first start.
    chunkSizeWarningLimit: 600,
  },
  // `npx vite` reloads the page as you edit, against a server started with `npm start`.
  server: { proxy: { '/api': { target: `http://127.0.0.1:${process.env.PORT ?? 3000}` } } },
});
