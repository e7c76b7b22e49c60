title: Resumo para investidores
description: Confidencial. Não divulgue.
notice: Todos os números desta página são ilustrativos. Mostram a apresentação, não descrevem nenhuma empresa real e não são uma oferta.
sections:
  - id: ranges
    title: Intervalo de avaliação
    items:
      - title: Baixo
        value: $2M
      - title: Médio
        value: $3M
      - title: Alto
        value: $4M
  - id: metrics
    title: Principais indicadores
    items:
      - title: Receita recorrente anual
        value: $300K
      - title: Margem bruta
        value: 80%
      - title: Valor da captação
        value: $500K
  - id: highlights
    title: Destaques
    items:
      - title: Respostas que remetem para cláusulas
        text: Uma resposta indica as suas cláusulas ou avisa que não tem nenhuma.
      - title: Sem custo por pergunta
        text: Funciona sem modelo externo.
      - title: Sete idiomas
        text: Por texto e por voz.
  - id: methods
    title: Métodos de avaliação
    items:
      - title: Múltiplo da receita
        value: $3M
        text: Dez vezes a receita recorrente.
      - title: Captações comparáveis
        value: $3.5M
        text: A mediana de empresas semelhantes.
      - title: Fluxo de caixa descontado
        value: $2.5M
        text: Cinco anos de fluxo de caixa com uma taxa de desconto elevada.
      - title: Scorecard
        value: $4M
        text: Pessoas, produto e mercado comparados com uma referência.
      - title: Custo de reconstrução
        value: $2M
        text: Quanto custaria refazer o software e os catálogos.
  - id: funds
    title: Uso dos fundos
    items:
      - title: Produto
        share: 45
      - title: Vendas e marketing
        share: 35
      - title: Operações
        share: 20
  - id: roadmap
    title: Roteiro
    items:
      - tag: "1"
        title: Primeiro ano
        text: Pilotos com empresas reguladas.
      - tag: "2"
        title: Segundo ano
        text: Parceiros e mais leis nacionais.
      - tag: "3"
        title: Terceiro ano
        text: Novas regiões.
