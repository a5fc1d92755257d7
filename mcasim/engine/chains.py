"""Finds the cycle of edges with the greatest latency per distance, by Howard's policy iteration."""

from typing import NamedTuple

from .jit import called, compiled, reserve
from .layout import Edge
from .sections import Rows

NONE = -1


class Found(NamedTuple):
    edges: int  # that are given
    length: int = 0  # of `cycle`
    eighths: int = 0
    distance: int = 1


class Node:
    """A uop. Its ratio is that of the cycle that its policy leads to, in lowest terms."""

    first_entering: int  # these lists are linked by one more than an edge's number
    last_entering: int
    first_leaving: int
    last_leaving: int
    exits: int
    policy: int
    eighths: int
    distance: int
    value: int  # times the distance
    round: int  # twice the last one that has evaluated it; one less while it is on the path


class EdgeState:
    """Of an edge."""

    entering: int
    leaving: int


class UopGraph:
    first_uop: int
    nodes: int
    producers: int


class Chains:
    found: Found
    edges: Rows[Edge]
    cycle: Rows[int]  # the edges, in the order that the value flows
    graph: UopGraph
    nodes: Rows[Node]
    links: Rows[EdgeState]
    producers: Rows[int]  # the nodes that lead to a cycle
    stack: Rows[int]


@called
def find_chain(job: Chains) -> None:
    graph, count = job.graph, job.found.edges
    graph.first_uop, last, graph.producers = job.edges[0].producer, 0, 0
    for index in range(count):
        edge = job.edges[index]
        graph.first_uop, last = (
            min(graph.first_uop, edge.producer, edge.consumer),
            max(last, edge.producer, edge.consumer),
        )
    graph.nodes = nodes = last + 1 - graph.first_uop
    has_room = reserve(job, job.nodes, 0, nodes) & reserve(job, job.links, 0, count) & reserve(job, job.cycle, nodes, 0)
    if has_room & reserve(job, job.producers, nodes, 0) & reserve(job, job.stack, nodes, 0):
        _link(job)
        _cut_dead_ends(job)
        _choose_policies(job)
        rounds = 1
        _evaluate(job, rounds)
        while _improve(job):
            rounds += 1
            _evaluate(job, rounds)


@compiled
def _consumer(job: Chains, index: int) -> int:
    return job.edges[index].consumer - job.graph.first_uop


@compiled
def _link(job: Chains) -> None:
    for index in range(job.found.edges):
        node = job.nodes[_consumer(job, index)]
        if node.last_entering:
            job.links[node.last_entering - 1].entering = index + 1
        node.first_entering, node.last_entering = node.first_entering or index + 1, index + 1
        job.nodes[job.edges[index].producer - job.graph.first_uop].exits += 1


@compiled
def _cut_dead_ends(job: Chains) -> None:
    dead = 0
    for number in range(job.graph.nodes):
        if not job.nodes[number].exits:
            job.stack[dead], dead = number, dead + 1
    while dead:
        dead -= 1
        link = job.nodes[job.stack[dead]].first_entering
        while link:
            producer = job.edges[link - 1].producer - job.graph.first_uop
            job.nodes[producer].exits -= 1
            if not job.nodes[producer].exits:
                job.stack[dead], dead = producer, dead + 1
            link = job.links[link - 1].entering


@compiled
def _choose_policies(job: Chains) -> None:
    """Lists the edges that are left by their producers. Each of those starts with its longest."""
    for index in range(job.found.edges):
        consumer = job.nodes[_consumer(job, index)]
        link = index + 1 if consumer.exits and consumer.first_entering == index + 1 else 0
        while link:
            number = job.edges[link - 1].producer - job.graph.first_uop
            node = job.nodes[number]
            if node.last_leaving:
                job.links[node.last_leaving - 1].leaving = link
            else:
                node.first_leaving, node.policy, job.producers[job.graph.producers] = link, link - 1, number
                job.graph.producers += 1
            node.policy = link - 1 if job.edges[link - 1].eighths > job.edges[node.policy].eighths else node.policy
            node.last_leaving, link = link, job.links[link - 1].entering


@compiled
def _through(job: Chains, index: int) -> int:
    """The value of taking this edge."""
    edge, consumer = job.edges[index], job.nodes[_consumer(job, index)]
    return consumer.value + edge.eighths * consumer.distance - consumer.eighths * edge.distance


@compiled
def _take(job: Chains, number: int, index: int) -> None:
    node, consumer = job.nodes[number], job.nodes[_consumer(job, index)]
    node.policy, node.value, node.eighths, node.distance = (
        index,
        _through(job, index),
        consumer.eighths,
        consumer.distance,
    )


@called
def _evaluate(job: Chains, rounds: int) -> None:
    """Each node's one edge leads to a cycle. The best of these is left in `found`."""
    job.found.length, job.found.eighths, job.found.distance = 0, 0, 1
    for at in range(job.graph.producers):
        number, length = job.producers[at], 0
        while job.nodes[number].round < 2 * rounds - 1:
            job.nodes[number].round, job.stack[length], length = 2 * rounds - 1, number, length + 1
            number = _consumer(job, job.nodes[number].policy)
        anchor = _close_cycle(job, number) if job.nodes[number].round < 2 * rounds else NONE
        # Those before the anchor need only it. Those after it need the start of the cycle, which is among them.
        end = length
        while anchor != NONE and job.stack[end - 1] != anchor:
            end -= 1
        for back in range(length):
            number = job.stack[(end - 1 - back) % length]
            job.nodes[number].round = 2 * rounds
            if number != anchor:
                _take(job, number, job.nodes[number].policy)


@compiled
def _close_cycle(job: Chains, start: int) -> int:
    """Returns its lowest node. The same anchor each time keeps the values from drifting."""
    anchor, number, eighths, distance, length = start, start, 0, 0, 0
    while not length or number != start:
        edge = job.edges[job.nodes[number].policy]
        eighths, distance, length = eighths + edge.eighths, distance + edge.distance, length + 1
        anchor, number = min(anchor, number), _consumer(job, job.nodes[number].policy)
    divisor, rest = eighths, distance
    while rest:
        divisor, rest = rest, divisor % rest
    node, divisor = job.nodes[anchor], max(divisor, 1)
    node.eighths, node.distance, node.value = eighths // divisor, distance // divisor, 0
    if eighths * job.found.distance > job.found.eighths * distance:
        job.found.length, job.found.eighths, job.found.distance, number = length, eighths, distance, anchor
        for at in range(length):
            job.cycle[at] = job.nodes[number].policy
            number = _consumer(job, job.cycle[at])
    return anchor


@compiled
def _improve(job: Chains) -> bool:
    is_better = False
    for number in range(
        job.graph.nodes - 1, -1, -1
    ):  # against the flow, so that one sweep carries a gain along a chain
        node = job.nodes[number]
        link = node.first_leaving
        while link:
            consumer = job.nodes[_consumer(job, link - 1)]
            gain = consumer.eighths * node.distance - node.eighths * consumer.distance
            if gain > 0 or (gain == 0 and _through(job, link - 1) > node.value):
                _take(job, number, link - 1)
                is_better = True
            link = job.links[link - 1].leaving
    return is_better
