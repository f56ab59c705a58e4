"""Solves orienteering problems with PyVRP or OR-Tools: peers.py SOLVER SECONDS.

Reads one round trip from place 0 a line, in whole numbers, and writes the visits and the seconds it took.
"""

import json
import sys
import time

import numpy as np

# Both peers minimize travel plus missed prizes, so prizes are scaled to add up to this many budgets.
# Much less and the peers trade prizes for travel; much more and PyVRP's penalties lose their grip.
PRIZE_WEIGHT = 10


def scaled_prizes(places, budget):
    scale = PRIZE_WEIGHT * budget / sum(place["prize"] for place in places)
    return [round(place["prize"] * max(1, scale)) for place in places]


def window(place, budget):
    first = place.get("windows", [{"openSeconds": 0, "closeSeconds": budget}])[0]
    return first["openSeconds"], first["closeSeconds"]


def solve_with_pyvrp(places, travel, budget, seconds):
    import pyvrp
    from pyvrp.stop import MaxRuntime

    prizes = scaled_prizes(places, budget)
    timed = "windows" in places[0]

    def client(index):
        opens, closes = window(places[index], budget)
        times = dict(tw_early=opens, tw_late=closes, service_duration=places[index]["minStaySeconds"])
        return pyvrp.Client(index, prize=prizes[index], required=False, **(times if timed else {}))

    data = pyvrp.ProblemData(
        [pyvrp.Location(0, 0) for _ in places],
        [client(index) for index in range(1, len(places))],
        [pyvrp.Depot(0)],
        [pyvrp.VehicleType(tw_late=budget) if timed else pyvrp.VehicleType(max_distance=budget)],
        [travel],
        [travel if timed else np.zeros_like(travel)],
    )
    best = pyvrp.solve(data, MaxRuntime(seconds), seed=1, collect_stats=False).best
    routes = best.routes() if best.is_feasible() else []
    return [step.idx + 1 for route in routes for step in route if step.is_client()]


def solve_with_ortools(places, travel, budget, seconds):
    from ortools.constraint_solver import pywrapcp, routing_enums_pb2

    manager = pywrapcp.RoutingIndexManager(len(places), 1, 0)
    model = pywrapcp.RoutingModel(manager)
    stays = np.array([[place["minStaySeconds"]] for place in places])
    model.SetArcCostEvaluatorOfAllVehicles(model.RegisterTransitMatrix(travel.tolist()))
    waiting = budget if "windows" in places[0] else 0
    model.AddDimension(model.RegisterTransitMatrix((travel + stays).tolist()), waiting, budget, True, "time")
    clock = model.GetDimensionOrDie("time")
    for node, prize in list(enumerate(scaled_prizes(places, budget)))[1:]:
        index = manager.NodeToIndex(node)
        clock.CumulVar(index).SetRange(*window(places[node], budget))
        model.AddDisjunction([index], prize)

    parameters = pywrapcp.DefaultRoutingSearchParameters()
    parameters.local_search_metaheuristic = routing_enums_pb2.LocalSearchMetaheuristic.GUIDED_LOCAL_SEARCH
    parameters.time_limit.FromMilliseconds(round(1000 * seconds))
    solution = model.SolveWithParameters(parameters)
    order, index = [], model.Start(0)
    while solution and not model.IsEnd(index := solution.Value(model.NextVar(index))):
        order.append(manager.IndexToNode(index))
    return order


def main():
    solve = {"pyvrp": solve_with_pyvrp, "ortools": solve_with_ortools}[sys.argv[1]]
    # A throwaway solve keeps the imports out of the first timing.
    solve([{"prize": 1, "minStaySeconds": 0}] * 2, 1 - np.eye(2, dtype=int), 2, 0.01)
    for line in sys.stdin:
        problem = json.loads(line)
        places = problem["places"]
        travel = np.array(problem["travelSeconds"]).reshape(len(places), -1)
        np.fill_diagonal(travel, 0)
        started = time.perf_counter()
        order = solve(places, travel, problem["budgetSeconds"], float(sys.argv[2]))
        print(json.dumps({"order": order, "seconds": time.perf_counter() - started}))


main()
