import type { shellEnglish } from './english';

export const shellChinese: typeof shellEnglish = {
  nav: {
    label: '页面',
    skip: '跳到正文',
    start: '开始',
    batch: '批量',
    tasks: '任务',
    files: '文件',
    experience: '经验',
    status: '状态',
    api: 'API',
  },
  appearance: { label: '外观', light: '浅色', dark: '深色', system: '跟随系统' },
};
