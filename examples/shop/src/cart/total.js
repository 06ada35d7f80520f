export const total = (items) => items.reduce((cents, item) => cents + item.cents * item.count, 0);
