declare module "fs-native-extensions" {
  export function tryLock(fileDescriptor: number, options?: { shared?: boolean }): boolean;
}
