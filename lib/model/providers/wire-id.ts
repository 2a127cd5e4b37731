/** A call's id as it is sent. Nine letters or digits: the only form that Mistral's models take, and one that every other does. */
export const wireId = (id: string) =>
  id
    .replace(/[^A-Za-z0-9]/g, "")
    .padStart(9, "0")
    .slice(-9);
