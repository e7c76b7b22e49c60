import { keepPreviousData, type UseInfiniteQueryResult, useInfiniteQuery } from '@tanstack/react-query';

const PAGE = 50;

interface PagedList<Reply> {
  queryKey: readonly unknown[];
  readPage(page: { limit: string; offset: string }): Promise<Reply>;
  refetchInterval: number;
  /** Makes one reply of the pages that are shown. */
  join(pages: [Reply, ...Reply[]]): Reply;
}

/** A list that keeps itself fresh, and grows by a page when asked to. */
export function usePagedList<Reply extends { more: boolean }>(list: PagedList<Reply>): UseInfiniteQueryResult<Reply> {
  const { queryKey, readPage, refetchInterval, join } = list;
  return useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam }) => readPage({ limit: `${PAGE}`, offset: `${pageParam}` }),
    initialPageParam: 0,
    getNextPageParam: ({ more }, _, offset) => (more ? offset + PAGE : undefined),
    select: ({ pages }) => join(pages as [Reply, ...Reply[]]),
    placeholderData: keepPreviousData,
    refetchInterval,
    staleTime: 0,
  });
}

/** An item shows on two pages if a more urgent one arrives between their requests. */
export function distinctRequests<Item extends { requestId: string }>(items: Item[]): Item[] {
  return [...new Map(items.map((item) => [item.requestId, item])).values()];
}
