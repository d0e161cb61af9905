import type { previewEnglish } from './english';

export const previewChinese: typeof previewEnglish = {
  of: (name) => `${name} 的预览`,
  loading: '正在打开文件…',
  page: (page, pages) => `第 ${page} 页，共 ${pages} 页`,
  slide: (slide, slides) => `第 ${slide} 张，共 ${slides} 张`,
  cut: '仅显示开头部分',
  smaller: '缩小',
  larger: '放大',
  fullScreen: '全屏',
  none: '这类文件无法预览',
  failed: '未能显示预览',
  noViewer: '预览组件未能加载，请确认 Octavo 仍在运行。',
  retry: '重新加载',
};
