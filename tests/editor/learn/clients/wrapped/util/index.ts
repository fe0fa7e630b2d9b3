export * from './logging';
export { Texts as Words } from './texts';
