import fs from 'node:fs';

const VULKAN_FOLDERS = ['/usr/share', '/usr/local/share', '/etc', '/run/opengl-driver/share'];

function hasVulkanDriver(): boolean {
  if (process.env['VK_DRIVER_FILES'] || process.env['VK_ICD_FILENAMES'] || process.env['VK_ADD_DRIVER_FILES'])
    return true;
  return [...VULKAN_FOLDERS, ...(process.env['XDG_DATA_DIRS']?.split(':') ?? [])]
    .map((folder) => `${folder}/vulkan/icd.d`)
    .some((folder) => fs.existsSync(folder) && fs.readdirSync(folder).length > 0);
}

/** The GPU providers worth trying, best first. On Linux one without a driver prints errors, so it is left out. */
export function gpuProviders(): string[] {
  if (process.platform === 'win32') return ['dml', 'webgpu'];
  if (process.platform === 'darwin') return ['webgpu', 'coreml'];
  const hasNvidia = fs.existsSync('/dev/nvidiactl') || fs.existsSync('/dev/dxg');
  return [...(hasNvidia ? ['cuda'] : []), ...(hasVulkanDriver() ? ['webgpu'] : [])];
}
