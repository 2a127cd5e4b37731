/** `work` for each of `count` indexes, `width` at a time. Results keep their order. */
export async function inParallel<Result>(count: number, width: number, work: (index: number) => Promise<Result>) {
  const results: Result[] = [];
  let next = 0;
  async function lane() {
    for (let index = next++; index < count; index = next++) results[index] = await work(index);
  }
  await Promise.all(Array.from({ length: width }, lane));
  return results;
}
