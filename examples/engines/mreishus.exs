# Adapter for github.com/mreishus/spades at 095d840. Usage: elixir mreishus.exs CHECKOUT

# Stand-ins for libraries that hold no rule.
defprotocol Jason.Encoder do
  defmacro __deriving__(_module, _options), do: nil
  def encode(value)
end

defmodule Accessible do
  defmacro __using__(_) do
    quote do
      defdelegate fetch(struct, key), to: Map
      defdelegate get_and_update(struct, key, fun), to: Map
    end
  end
end

defmodule SpadesGame.GameOptions do
  defstruct hardcoded_cards: false
  def validate(_), do: {:ok, %__MODULE__{}}
end

[checkout] = System.argv()

~w(card deck trick_card game_player game_score_round_team game_score game
   ui/game_ui_seat ui/game_ui ui/game_ui_view
   ai/game_ai ai/game_ai_bid ai/game_ai_play ai/game_ai_play_info)
|> Enum.map(&Path.join([checkout, "backend/lib/spades_game", &1 <> ".ex"]))
|> Kernel.ParallelCompiler.compile(return_diagnostics: true)

defmodule Adapter do
  alias SpadesGame.{Card, Game, GameAI, GamePlayer, GameScore, GameUI, GameUIView}

  @seats [:north, :east, :south, :west]
  @ranks String.graphemes("..23456789TJQKA")

  # The engine deals again by itself, so the table keeps `dealt` and the scored hand's `tricks`.
  defp handle(%{"op" => "hello"}, table) do
    {%{
       protocol: 1,
       name: "mreishus/spades",
       version: "095d840",
       ops: ~w(new_game deal bid play state view choose score),
       can: ~w(set_deal shuffle set_scores refuse)
     }, table}
  end

  defp handle(%{"op" => "new_game"} = request, _) do
    :rand.seed(:exsss, request["seed"])
    game = %{Game.new("game") | score: starting(request)}
    {%{dealer: number(game.dealer)}, %{game: game, dealt: false, tricks: tricks(game)}}
  end

  defp handle(%{"op" => "deal"}, table) when table.game.winner != nil,
    do: {%{refused: "the game is won"}, table}

  defp handle(%{"op" => "deal"} = request, table) do
    given =
      for {seat, hand} <- Enum.zip(@seats, request["hands"] || []),
          do: {seat, GamePlayer.new(Enum.map(hand, &parse/1))}

    game = struct(table.game, given)
    {%{}, %{game: game, dealt: true, tricks: tricks(game)}}
  end

  defp handle(%{"op" => "bid", "seat" => s, "bid" => bid}, table),
    do: move(Game.bid(table.game, seat(s), bid), table)

  defp handle(%{"op" => "play", "seat" => s, "card" => card}, table),
    do: move(Game.play(table.game, seat(s), parse(card)), table)

  defp handle(%{"op" => "state"}, %{game: game} = table) do
    hand = if table.dealt, do: hand(game), else: %{turn: nil}
    {standing(game.score, game.winner) |> Map.put(:tricks, table.tricks) |> Map.merge(hand), table}
  end

  defp handle(%{"op" => "view", "seat" => s}, table),
    do: {%{cards: ui(table.game) |> GameUIView.view_for(s) |> cards()}, table}

  defp handle(%{"op" => "choose", "seed" => seed}, %{game: game} = table) do
    shuffling = :rand.export_seed()
    :rand.seed(:exsss, seed)

    try do
      case game.status do
        :bidding -> {%{bid: GameAI.bid_amount(ui(game))}, table}
        :playing -> {%{card: name(GameAI.play_card(ui(game)))}, table}
      end
    after
      :rand.seed(shuffling)
    end
  end

  defp handle(%{"op" => "score", "hands" => hands} = request, table) do
    score =
      Enum.reduce(hands, starting(request), fn hand, score ->
        players =
          for {seat, bid, won} <- Enum.zip([@seats, hand["bids"], hand["tricks"]]),
              do: {seat, %GamePlayer{hand: [], bid: bid, tricks_won: won}}

        GameScore.update(score, struct(Game, players))
      end)

    {standing(score, GameScore.winner(score)), table}
  end

  defp move({:error, reason}, table), do: {%{refused: reason}, table}

  # These are the two steps of Game.checks, without the wait while a full trick lies on the table.
  defp move({:ok, game}, table) do
    full_at = game.when_trick_full && DateTime.add(game.when_trick_full, -1, :minute)
    {:ok, collected} = Game.check_for_trick_winner({:ok, %{game | when_trick_full: full_at}})
    {:ok, game} = Game.check_for_new_round({:ok, collected})
    {%{}, %{game: game, dealt: game.round_number == table.game.round_number, tricks: tricks(collected)}}
  end

  defp starting(request) do
    [ns, ew] = request["scores"] || [0, 0]
    [ns_bags, ew_bags] = request["bags"] || [0, 0]

    %GameScore{
      north_south_score: ns,
      north_south_rounds: [%{after_score: ns, after_bags: ns_bags}],
      east_west_score: ew,
      east_west_rounds: [%{after_score: ew, after_bags: ew_bags}]
    }
  end

  defp standing(score, winner) do
    %{
      scores: [score.north_south_score, score.east_west_score],
      bags: Enum.map([score.north_south_rounds, score.east_west_rounds], &List.last(&1).after_bags),
      over: winner != nil,
      winner: %{north_south: 0, east_west: 1}[winner]
    }
  end

  defp hand(game) do
    legal =
      case Game.valid_cards(game, game.turn) do
        {:ok, valid} -> cards(valid)
        {:error, _} -> nil
      end

    %{
      turn: number(game.turn),
      dealer: number(game.dealer),
      legal: legal,
      broken: game.spades_broken,
      hands: Enum.map(players(game), &cards(&1.hand)),
      bids: Enum.map(players(game), & &1.bid),
      trick: game.trick |> Enum.reverse() |> cards()
    }
  end

  defp ui(game),
    do: %GameUI{game: game, status: :playing, seats: Map.new(@seats, &{&1, %{sitting: number(&1)}})}

  defp seat(number), do: Enum.at(@seats, number)
  defp number(seat), do: Enum.find_index(@seats, &(&1 == seat))
  defp players(game), do: Enum.map(@seats, &Map.get(game, &1))
  defp tricks(game), do: Enum.map(players(game), & &1.tricks_won)
  defp name(card), do: Enum.at(@ranks, card.rank) <> String.upcase("#{card.suit}")

  defp parse(<<rank::binary-1, suit::binary-1>>),
    do: Card.from_map(%{"rank" => Enum.find_index(@ranks, &(&1 == rank)), "suit" => String.downcase(suit)})

  defp cards(%Card{} = card), do: [name(card)]
  defp cards(map) when is_map(map), do: map |> Map.values() |> cards()
  defp cards(list) when is_list(list), do: Enum.flat_map(list, &cards/1)
  defp cards(_), do: []

  def answer(line, table) do
    request = JSON.decode!(line)

    {reply, table} =
      try do
        handle(request, table)
      rescue
        error -> {%{error: Exception.message(error)}, table}
      end

    IO.puts(JSON.encode!(Map.put(reply, :id, request["id"])))
    table
  end
end

IO.stream(:stdio, :line) |> Enum.reduce(nil, &Adapter.answer/2)
