export const StoreNotices = () => null;
