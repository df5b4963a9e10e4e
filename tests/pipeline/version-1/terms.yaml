e commerce: ecommerce
