import { cpSync, realpathSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';

/**
 * Copies ONNX Runtime to where the bundle finds it, and returns the copied packages' folders. As a dependency,
 * its install script would download CUDA from outside the registry, and fail wherever that cannot be reached.
 */
export function copyOnnxRuntime({ allPlatforms }: { allPlatforms: boolean }): string[] {
  const runtime = realpathSync('services/vision/node_modules/onnxruntime-node');
  const folders = [runtime, realpathSync(join(dirname(runtime), 'onnxruntime-common'))];
  for (const folder of folders) {
    const isWanted = (path: string): boolean => {
      const [top, , platform = process.platform, arch = process.arch] = relative(folder, path).split(sep);
      if (top !== 'bin') return ['', 'dist', 'package.json'].includes(top);
      return allPlatforms || (platform === process.platform && arch === process.arch);
    };
    cpSync(folder, join('dist/node_modules', basename(folder)), { recursive: true, filter: isWanted });
  }
  return folders;
}
